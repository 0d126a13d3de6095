import { useSignal } from "@preact/signals";
import { report } from "../state/messages";
import { Icon, type IconName } from "./Icon";

interface Props {
  label: string;
  icon?: IconName;
  /** "bare" shows only the icon, and "shy" shows the label only where there is room. */
  look?: "bare" | "shy" | "solid" | "primary";
  pressed?: boolean;
  disabled?: boolean;
  onClick: () => void;
}

export function Button({ label, icon, look, pressed, disabled, onClick }: Props) {
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      title={look === "bare" || look === "shy" ? label : undefined}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      <span class="words">{label}</span>
    </button>
  );
}

export function CopyButton({
  text,
  ...props
}: Omit<Props, "onClick"> & { text: () => string | Promise<string> }) {
  const hasCopied = useSignal(false);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(await text());
      hasCopied.value = true;
      setTimeout(() => {
        hasCopied.value = false;
      }, 1600);
    } catch {
      report("stage", "the browser does not let this page copy; select the text and copy it");
    }
  };
  return (
    <>
      <Button {...props} icon={hasCopied.value ? "check" : props.icon} onClick={copy} />
      <span class="unseen" aria-live="polite">
        {hasCopied.value && "Copied"}
      </span>
    </>
  );
}
