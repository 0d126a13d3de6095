import { readLink } from "../recipe/link";
import type { Recipe } from "../recipe/recipe";
import type { TabName } from "./tabs";

export interface Preset {
  title: string;
  recipe: Recipe;
}

/** Titles, and options as a link spells them. A tab opens on its first. */
const OPTIONS: Record<TabName, Record<string, string>> = {
  maze: {
    Flood: "size=48x30&seed=3&color=flood&shade=depth",
    Hedge: "size=20x13&seed=8&algorithm=backtracker&tileset=hedge",
    Kruskal: "size=10x7&seed=1&steps=48&numbers",
    Rings: "size=14&grid=polar&seed=1&algorithm=backtracker&color=distance&palette=sunset",
    Bridges: "size=26x16&seed=1&algorithm=backtracker&weave=100&color=distance&palette=lagoon",
    Heart: "size=44x40&shape=heart&seed=1&color=distance&palette=sunset",
    Labyrinth: "size=12x8&seed=8&labyrinth=1&tileset=arcs&color=loop",
    Honeycomb: "size=36x26&grid=hex&seed=1&color=flood&shade=depth",
    Isometric: "size=14x14&seed=8&tileset=isometric",
    Pipes: "size=24x15&seed=8&tileset=pipes&color=flood",
    "To print": "size=28x18&seed=5&algorithm=wilson",
  },
  cave: {
    Caverns: "preset=caverns&size=192x120&seed=2",
    Islands: "preset=islands&size=256x160&seed=2",
    "A level": "preset=warren&size=96x60&seed=2&solve&spots=8",
    Depths: "preset=halls&size=160x100&seed=4&color=distance",
    Chambers: "size=128x80&seed=3&fill=52&pass=5,-1,5&connect=none&color=region",
    Classic: "preset=classic&size=80x50&seed=2&look=flat",
    Volume: "size=48x30x16&seed=1",
  },
  life: {
    Life: "rule=life&size=128x80&seed=1&fill=35&steps=60&color=age",
    "Star Wars": "rule=star-wars&size=192x120&seed=1&fill=35&steps=50",
    "Day & night": "rule=day-and-night&size=192x120&seed=3&steps=120&color=age&palette=lagoon",
    Fireworks: "rule=fireworks&size=192x120&seed=2&fill=3&steps=150",
    Hexagons: "rule=hex-life&size=72x52&seed=1&fill=25&steps=12&color=age",
    Bugs: "rule=bosco&size=256x160&seed=1&steps=90&color=age",
    Coral: "rule=coral&size=144x90&seed=4&fill=35&steps=110&color=age&palette=sunset",
    Mazectric: "rule=mazectric&size=128x80&seed=2&fill=6&steps=45&color=age&palette=aurora",
  },
  elementary: {
    "Rule 30": "rule=30&size=255x128&background=%2311101d&ink=%23ffc04d",
    "Rule 110": "rule=110&size=320x200&start=random&seed=1&wrap=ring&palette=glacier",
    "Rule 90": "rule=90&size=255x128&background=%23fff6e3&ink=%23dc1f52",
    "Rule 150": "rule=150&size=255x128&background=%23071f26&ink=%237fe6a4",
    "Rule 73": "rule=73&size=240x150&start=random&seed=4&wrap=ring&palette=copper",
    "Rule 126": "rule=126&size=200x125&start=random&seed=2&wrap=ring&palette=orchid",
    Traffic: "rule=184&size=96x60&start=random&seed=3&wrap=ring",
    "All 256": "all-rules&size=47x24",
  },
  snowflake: {
    Fern: "model=reiter&seed=8&radius=160",
    Dendrite: "model=gravner&seed=1&radius=160",
    Plates: "model=gravner&preset=plates-on-arms&radius=110",
    Lace: "model=reiter&preset=lace&radius=120&palette=orchid",
    Hao: "model=hao&seed=9",
    Packard: "model=packard",
    Nine: "model=gravner&seed=1&sheet=9&radius=70",
    "To cut": "model=hao&seed=4&background=white&ink=black",
  },
  world: {
    Archipelago: "kind=cave&seed=5&at=0,0&size=160x100&look=islands&fill=47&pass=5,-1,6",
    Caverns: "kind=cave&seed=1&at=0,0&size=160x100&fill=50&pass=5,-1,5",
    Lines: "kind=maze&seed=1&at=0,0&size=36x22&background=%2311101d&ink=%23ffc04d",
    Hedges: "kind=maze&seed=2&at=0,0&size=24x15&tileset=hedge",
    Circuit: "kind=maze&seed=3&at=0,0&size=28x18&tileset=circuit",
    "Far away": "kind=maze&seed=4&at=1999999000,-1999999000&size=32x20&tileset=rounded",
  },
};

export const PRESETS = Object.fromEntries(
  Object.entries(OPTIONS).map(([tab, presets]) => [
    tab,
    Object.entries(presets).map(([title, options]) => ({
      title,
      recipe: readLink(`${tab}?${options}`),
    })),
  ]),
) as Record<TabName, Preset[]>;
