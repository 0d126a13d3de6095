const PATHS = {
  play: "M7 4.5v15l12.5-7.5z",
  pause: "M8 5v14M16 5v14",
  next: "M6 6v12l9-6zM18.5 5v14",
  previous: "M18 6v12l-9-6zM5.5 5v14",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  walk: "M5 19a1.5 1.5 0 1 0 0-.1M5 14v-3h7v6h6V6M15 8.5l3-3.5 3 3.5",
  solution: "M6 21V4M6 5h12l-3 4 3 4H6",
  numbers: "M9.5 4l-2 16M16.5 4l-2 16M4.5 9h16M3.5 15h16",
  pen: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  clear: "M5 7h14M9.5 7V4h5v3M7 7l1 13h8l1-13",
  restart: "M5 5v5h5M5.5 10a7.2 7.2 0 1 1-.3 4",
  open: "M3.5 18V5.5H9.5l2 2.5h9v10a1 1 0 0 1-1 1h-15a1 1 0 0 1-1-1z",
  link: "M10 14l4-4M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  copy: "M9 9h11v11H9zM5.5 15H4V4h11v1.5",
  undo: "M9 14L4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
  redo: "M15 14l5-5-5-5M20 9H9.5a5.5 5.5 0 0 0 0 11H13",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  camera: "M4 8h3.5L9 5.5h6L16.5 8H20v11H4zM12 10a3 3 0 1 0 .1 0",
  paste: "M9 3.5h6v3H9zM15 5h3.5v15.5h-13V5H9",
  compare: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  origin: "M12 3v5M12 16v5M3 12h5M16 12h5M12 12h.1",
  check: "M5 12.5l4.5 4.5L19 7.5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
