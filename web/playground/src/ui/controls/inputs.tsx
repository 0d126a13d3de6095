// An input for each type in the option table.
import { useRef } from "preact/hooks";
import { choicesOf } from "../../catalog/relevance";
import { type Span, sliderSpan, widthSpan } from "../../catalog/sliders";
import { randomSeed, sidesOf } from "../../recipe/recipe";
import { catalog } from "../../state/editor";
import { pasteInto, setFile } from "../../state/files";
import { Button } from "../Button";
import { FilePicker } from "../FilePicker";
import { Icon } from "../Icon";
import { finish, type InputProps, TextBox } from "./TextBox";

/** For an input that is dragged: each move is a draft, and letting go finishes it. */
function dragging(props: InputProps, spell = (value: string) => value) {
  const sketch = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    props.draft.value = spell(currentTarget.value);
    props.preview(props.draft.value);
  };
  // One that is let go where it began tells of no change.
  const letGo = () => finish(props);
  return { onInput: sketch, onChange: letGo, onPointerUp: letGo, onBlur: letGo };
}

interface SliderProps {
  input: InputProps;
  span: Span;
  value: number;
  spell?: (value: string) => string;
}

function Slider({ input, span, value, spell }: SliderProps) {
  const label = `${input.control.label} slider`;
  return (
    <input type="range" aria-label={label} {...span} value={value} {...dragging(input, spell)} />
  );
}

export function Flag({ text, usual, made, control, set, attributes }: InputProps) {
  // Leaving a flag out would not undo a preset or a worksheet that sets it.
  const { name } = control.option;
  const { options } = made.recipe;
  const isImplied = (name === "invert" && options.preset) || (usual === "true" && text === "");
  return (
    <input
      {...attributes}
      type="checkbox"
      checked={(text || usual) === "true"}
      onChange={({ currentTarget }) =>
        set(currentTarget.checked ? "true" : isImplied ? "false" : "")
      }
    />
  );
}

function ownChoices({ control: { option }, made }: InputProps): [string, string][] {
  const named = choicesOf(option, made).map((choice): [string, string] => [choice, choice]);
  const isOptional = option.default === undefined && option.name !== "kind";
  const isAutomatic = ["look", "wall-shape", "solver", "input-format"].includes(option.name);
  return isOptional ? [["", isAutomatic ? "auto" : "none"], ...named] : named;
}

export function Choice(props: InputProps) {
  const { control, text, refused, usual, set, attributes } = props;
  const choices = control.choices ?? ownChoices(props);
  const has = (value: string) => choices.some(([choice]) => choice === value);
  const value = (refused ?? text) || (control.choices && has("") ? "" : usual);
  return (
    <select
      {...attributes}
      value={value}
      onChange={({ currentTarget }) => set(currentTarget.value)}
    >
      {!has(value) && <option value={value}>{value}</option>}
      {choices.map(([choice, words]) => (
        <option key={choice} value={choice}>
          {words}
        </option>
      ))}
    </select>
  );
}

export function Numeric(props: InputProps) {
  const { control, draft, text, usual } = props;
  const span = sliderSpan(control.option);
  return (
    <>
      {span && <Slider input={props} span={span} value={Number(draft.value ?? (text || usual))} />}
      <TextBox {...props} />
    </>
  );
}

/** The slider keeps the proportions. */
export function SizeInput(props: InputProps) {
  const { made, draft, text, usual } = props;
  const sides = sidesOf(text || usual);
  // Those of the size that was last set otherwise, so that rounding does not add up.
  const slid = useRef({ text: "", from: sides });
  if (draft.value === undefined && (slid.current.text !== text || text === "")) {
    slid.current = { text, from: sides };
  }
  const spell = (width: string) => {
    const [fromWidth, fromHeight, ...depth] = slid.current.from;
    const height = Math.max(1, Math.round((fromHeight * Number(width)) / fromWidth));
    const isOneNumber = fromHeight === undefined || made.layout?.grid === "polar";
    slid.current.text = isOneNumber ? width : [width, height, ...depth].join("x");
    return slid.current.text;
  };
  const value = sidesOf(draft.value)[0] ?? sides[0];
  return (
    <>
      {sides.length > 0 && (
        <Slider input={props} span={widthSpan(made.recipe)} value={value} spell={spell} />
      )}
      <TextBox {...props} />
    </>
  );
}

export function Seed(props: InputProps) {
  return (
    <>
      <TextBox {...props} />
      <Button label="New seed" icon="dice" look="bare" onClick={() => props.set(randomSeed())} />
    </>
  );
}

export function Color(props: InputProps) {
  const color = props.draft.value ?? props.text;
  return (
    <>
      <TextBox {...props} />
      <input
        type="color"
        aria-label={`Pick the ${props.control.option.name}`}
        value={/^#[\da-f]{6}$/i.test(color) ? color : "#808080"}
        {...dragging(props)}
      />
    </>
  );
}

export function Palette(props: InputProps) {
  const { control, text, set } = props;
  return (
    <>
      <TextBox {...props} />
      <div class="swatches">
        {catalog.value?.palettes.map(({ name, colors }) => (
          <input
            key={name}
            type="radio"
            name={control.option.name}
            title={name}
            aria-label={name}
            checked={text === name}
            style={{ backgroundImage: `linear-gradient(100deg, ${colors.join()})` }}
            onChange={() => set(name)}
          />
        ))}
      </div>
    </>
  );
}

export function FileChoice({ control, made, text, refused, set, attributes }: InputProps) {
  const { option, takes } = control;
  const pick = (file: File) => setFile(option.name, file);
  const isNeeded =
    takes === "picture" ||
    (option.name === "from" && ["render", "solve"].includes(made.recipe.command));
  return (
    <>
      <FilePicker id={attributes.id} class="file" onPick={pick}>
        {refused || text || "Choose a file…"}
      </FilePicker>
      {text && !isNeeded && (
        <Button label={`Remove ${text}`} icon="close" look="bare" onClick={() => set("")} />
      )}
      {takes && (
        <div class="sources">
          {takes === "picture" && (
            <FilePicker class="button solid" onPick={pick}>
              <Icon name="open" /> Choose
            </FilePicker>
          )}
          <Button label="Paste" icon="paste" look="solid" onClick={() => pasteInto(option.name)} />
          {takes === "picture" && (
            <FilePicker class="button solid camera" usesCamera onPick={pick}>
              <Icon name="camera" /> Take a photograph
            </FilePicker>
          )}
        </div>
      )}
    </>
  );
}
