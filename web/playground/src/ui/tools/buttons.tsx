import type { Made } from "../../catalog/made";
import { isOn, randomSeed } from "../../recipe/recipe";
import { change, wantedValue } from "../../state/options";
import { Button } from "../Button";
import type { IconName } from "../Icon";

interface FlagProps {
  name: string;
  label: string;
  icon: IconName;
  look?: "shy";
}

export function FlagButton({ name, ...props }: FlagProps) {
  const isSet = isOn(wantedValue(name));
  const toggle = () => change({ [name]: isSet ? undefined : "true" });
  return <Button {...props} pressed={isSet} onClick={toggle} />;
}

export function AnotherButton({ made: { recipe, resolved, printed } }: { made: Made }) {
  if (!("seed" in resolved) || recipe.command === "render" || recipe.command === "solve")
    return null;
  return (
    <Button
      label="Another"
      icon="dice"
      look={printed ? undefined : "shy"}
      onClick={() => change({ seed: randomSeed() })}
    />
  );
}
