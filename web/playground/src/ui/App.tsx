import { computed, useSignalEffect } from "@preact/signals";
import { isFollowing } from "../state/address";
import { receive, textAsFile } from "../state/files";
import { isAtStart, redo, undo } from "../state/navigation";
import { isWindowBehind } from "../state/roaming";
import { isScreenBehind } from "../state/screen";
import { CommandLine } from "./CommandLine";
import { Controls } from "./controls/Controls";
import { DropZone } from "./DropZone";
import { Header } from "./Header";
import { lazy } from "./lazy";
import { isTyping, useWindowEvent } from "./listen";
import { isWorking, Messages } from "./Messages";
import { Presets } from "./Presets";
import { Stage } from "./stage/Stage";
import { Toolbar } from "./tools/Toolbar";

const Start = lazy(async () => (await import("./Start")).Start);

const isBusy = computed(
  () => isWorking.value || (!isAtStart.value && (isScreenBehind.value || isWindowBehind.value)),
);

function onHistoryKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || isAtStart.value) return;
  // In a draft, these keys undo the typing.
  if (event.target instanceof HTMLElement && event.target.dataset.draft === "true") return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
}

function onPaste(event: ClipboardEvent): void {
  const [file] = event.clipboardData?.files ?? [];
  const text = isTyping(event) ? "" : (event.clipboardData?.getData("text/plain") ?? "");
  if (!file && !text.trim()) return;
  event.preventDefault();
  receive(file ?? textAsFile(text));
}

function Studio() {
  return (
    <div id="studio" class="studio">
      <div class="theater">
        <Stage />
        <Toolbar />
      </div>
      <Presets />
      <div class="panel">
        <Controls />
        <CommandLine />
      </div>
    </div>
  );
}

function Welcome() {
  return (
    <>
      {isFollowing.value ? <p class="loading">Loading mizmaze</p> : <Start />}
      <Messages />
    </>
  );
}

export function App() {
  useWindowEvent("keydown", onHistoryKey);
  useWindowEvent("paste", onPaste);
  // On a phone the page scrolls, and each screen starts at its top.
  useSignalEffect(() => {
    isAtStart.value;
    scrollTo(0, 0);
  });
  return (
    <>
      <Header />
      <main aria-busy={isBusy}>{isAtStart.value ? <Welcome /> : <Studio />}</main>
      <DropZone />
    </>
  );
}
