// An input for each type in the option table.
import { useRef } from "preact/hooks";
import { choicesOf } from "../../catalog/relevance";
import { type Span, sliderSpan, widthSpan } from "../../catalog/sliders";
import { randomSeed, sidesOf } from "../../recipe/recipe";
import { setFile } from "../../state/files";
import { Button } from "../Button";
import { FilePicker } from "../FilePicker";
import { type InputProps, TextBox } from "./TextBox";

interface SliderProps extends Span {
  name: string;
  value: number;
  onSlide: (value: number) => void;
}

function Slider({ name, onSlide, ...range }: SliderProps) {
  return (
    <input
      type="range"
      aria-label={`${name} slider`}
      {...range}
      onInput={({ currentTarget }) => onSlide(currentTarget.valueAsNumber)}
    />
  );
}

export function Flag({ option, made, text, usual, set, attributes }: InputProps) {
  const isOn = (text || usual) === "true";
  // Leaving a flag out would not undo a preset that sets it.
  const off = option.name === "invert" && made.recipe.options.preset ? "false" : "";
  return (
    <input
      {...attributes}
      type="checkbox"
      checked={isOn}
      onChange={({ currentTarget }) => set(currentTarget.checked ? "true" : off)}
    />
  );
}

export function Choice({ option, made, text, usual, set, attributes }: InputProps) {
  const choices = choicesOf(option, made);
  const value = text || usual;
  const isOptional = option.default === undefined && option.name !== "kind";
  return (
    <select
      {...attributes}
      value={value}
      onChange={({ currentTarget }) => set(currentTarget.value)}
    >
      {isOptional && <option value="">{option.name === "look" ? "auto" : "none"}</option>}
      {value && !choices.includes(value) && <option value={value}>{value}</option>}
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {choice}
        </option>
      ))}
    </select>
  );
}

export function Numeric(props: InputProps) {
  const { option, text, usual, set } = props;
  const span = sliderSpan(option);
  const value = Number(text || usual);
  return (
    <>
      {span && <Slider name={option.name} {...span} value={value} onSlide={(to) => set(`${to}`)} />}
      <TextBox {...props} />
    </>
  );
}

/** The slider keeps the proportions. */
export function SizeInput(props: InputProps) {
  const { made, text, usual, set } = props;
  const sides = sidesOf(text || usual);
  const isRings = made.resolved.grid === "polar";
  // Those of the size that was last set otherwise, so that rounding does not add up.
  const slid = useRef({ text: "", from: sides });
  if (slid.current.text !== text || text === "") slid.current = { text, from: sides };
  const slide = (width: number) => {
    const [fromWidth, fromHeight = fromWidth, ...depth] = slid.current.from;
    const height = Math.max(1, Math.round((fromHeight * width) / fromWidth));
    slid.current.text = isRings ? `${width}` : [width, height, ...depth].join("x");
    set(slid.current.text);
  };
  const span = isRings ? { min: 2, max: 60 } : widthSpan(made.recipe.command);
  return (
    <>
      {sides.length > 0 && <Slider name="size" {...span} value={sides[0]} onSlide={slide} />}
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

export function FileChoice({ option: { name }, made, text, set, attributes }: InputProps) {
  return (
    <>
      <FilePicker id={attributes.id} class="file" onPick={(file) => setFile(name, file)}>
        {text || "Choose a file…"}
      </FilePicker>
      {text && made.recipe.command !== "render" && (
        <Button label={`Remove ${text}`} icon="close" look="bare" onClick={() => set("")} />
      )}
    </>
  );
}
