// Options that are text to the core, but are easier picked than typed.
import { useSignal } from "@preact/signals";
import { textOf } from "../../recipe/recipe";
import { setRule } from "../../state/automaton";
import { catalog, change } from "../../state/studio";
import { wordsAsMask } from "../../view/words";
import { Numeric } from "./inputs";
import { type InputProps, TextBox } from "./TextBox";

export function Color(props: InputProps) {
  const { option, text, set } = props;
  return (
    <>
      <TextBox {...props} />
      <input
        type="color"
        aria-label={`Pick the ${option.name}`}
        value={/^#[\da-f]{6}$/i.test(text) ? text : "#808080"}
        onInput={({ currentTarget }) => set(currentTarget.value)}
      />
    </>
  );
}

export function Palette(props: InputProps) {
  const { option, text, set } = props;
  return (
    <>
      <TextBox {...props} />
      <div class="swatches">
        {catalog.value?.palettes.map(({ name, colors }) => (
          <input
            key={name}
            type="radio"
            name={option.name}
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

export function LifeRule(props: InputProps) {
  const rules = catalog.value?.rules ?? [];
  const spelling = props.made.board?.rule ?? props.usual;
  const named = rules.find(({ name }) => name === props.text);
  const rule = named ?? rules.find((known) => known.spelling === spelling);
  return (
    <>
      <select
        class="wide"
        aria-label="Named rule"
        value={rule?.name ?? ""}
        onChange={({ currentTarget }) => setRule(currentTarget.value)}
      >
        {!rule && <option value="">your own</option>}
        {rules.map(({ name }) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
      <TextBox {...props} text={named?.spelling ?? props.text} usual={spelling} set={setRule} />
      {rule && <small class="wide">{rule.description}</small>}
    </>
  );
}

const NEIGHBORHOODS = [7, 6, 5, 4, 3, 2, 1, 0];

/** The rule's eight cases, each of which can be flipped. */
export function ElementaryRule(props: InputProps) {
  const rule = Number((props.text || props.usual).replace(/^w/i, ""));
  const option = { ...props.option, type: "integer", min: 0, max: 255 } as const;
  return (
    <>
      <Numeric {...props} option={option} />
      <div class="cases">
        {NEIGHBORHOODS.map((above) => {
          const bits = above.toString(2).padStart(3, "0");
          const isBorn = (rule >> above) % 2 === 1;
          return (
            <button
              key={above}
              type="button"
              aria-label={`Alive under ${bits}`}
              aria-pressed={isBorn}
              onClick={() => props.set(`${rule ^ (1 << above)}`)}
            >
              {[4, 2, 1].map((bit) => (
                <i key={bit} data-alive={(above & bit) > 0} />
              ))}
              <i data-alive={isBorn} />
            </button>
          );
        })}
      </div>
    </>
  );
}

export function Words(props: InputProps) {
  const words = useSignal("");
  const isInUse = textOf(props.made.recipe.options.mask) === "words.txt";
  const set = (typed: string) => {
    words.value = typed;
    if (typed.trim()) change(wordsAsMask(typed));
    else if (isInUse) change({ mask: undefined });
  };
  return <TextBox {...props} text={isInUse ? words.value : ""} usual="none" set={set} />;
}
