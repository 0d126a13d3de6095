import { isFile } from "../../recipe/recipe";
import { setFile, textAsFile } from "../../state/files";
import { complaint } from "../../state/messages";
import { wantedValue } from "../../state/options";
import { FilePicker } from "../FilePicker";
import { Icon } from "../Icon";
import { finish, type InputProps } from "./TextBox";

/** A class list is a file to the core, but is easier typed or pasted. */
export function Names({ draft, set: remove, attributes }: InputProps) {
  const list = complaint.value?.refused?.names ?? wantedValue("names");
  const set = (text: string) =>
    text.trim() ? setFile("names", textAsFile(text, "names.txt")) : remove("");
  return (
    <>
      <textarea
        {...attributes}
        rows={5}
        placeholder="One on each line"
        value={draft.value ?? (isFile(list) ? new TextDecoder().decode(list.content) : "")}
        data-draft={draft.value !== undefined}
        onInput={({ currentTarget }) => {
          draft.value = currentTarget.value;
        }}
        onBlur={() => finish({ draft, set })}
      />
      <FilePicker class="button solid" onPick={(file) => setFile("names", file)}>
        <Icon name="open" /> Open a list
      </FilePicker>
    </>
  );
}
