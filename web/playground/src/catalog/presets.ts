import { readRecipe } from "../recipe/link";
import type { Recipe } from "../recipe/recipe";
import type { JobName } from "./jobs";
import type { TabName } from "./tabs";

/** Where work is done: behind a tab, or in a job. */
export type Place = TabName | JobName;

export interface Preset {
  title: string;
  recipe: Recipe;
  /** What its thumbnail shows. */
  likeness: Recipe;
}

/**
 * Titles, and recipes as a link spells them; a tab's own command may be left out. After a space may
 * come another recipe for the thumbnail. A place opens on its first.
 */
const SPELLED: Record<Place, Record<string, string>> = {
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
    Organic: "size=26x24&grid=voronoi&shape=heart&seed=1&color=distance&palette=orchid",
    Sphere: "size=9&surface=sphere&seed=1&color=distance&palette=lagoon",
    Cube: "size=8&surface=cube&seed=1&color=distance&palette=sunset",
    Chartres: "circuits=chartres",
    Solvers: "size=20x20&seed=1&braid=30&compare-solvers size=20x13&seed=1&braid=30&solve",
  },
  cave: {
    Caverns: "preset=caverns&size=192x120&seed=2",
    Islands: "preset=islands&size=256x160&seed=2",
    "A level": "preset=warren&size=96x60&seed=2&solve&spots=8",
    Depths: "preset=halls&size=160x100&seed=4&color=distance",
    Chambers: "size=128x80&seed=3&fill=52&pass=5,-1,5&connect=none&color=region",
    Classic: "preset=classic&size=80x50&seed=2&look=flat",
    "Side-on": "side-on&size=72x40&seed=2&spots=6",
    Arena: "arena=4&size=72x72&seed=1&spots=8",
    Volume: "size=48x30x16&seed=1",
  },
  dungeon: {
    Dungeon: "size=56x36&seed=7",
    Crypt: "preset=crypt&size=48x30&seed=2",
    Castle: "preset=castle&size=56x36&seed=3",
    Temple: "preset=temple&size=64x40&seed=1&color=distance",
    Warren: "preset=warren&size=48x30&seed=4",
    Grotto: "preset=grotto&size=64x40&seed=5",
    Mine: "preset=mine&size=64x40&seed=7&locks=3",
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
    Critters: "rule=critters&size=128x80&seed=1&fill=10&steps=200",
    Census: "census?soups=200&seed=1 census?soups=12&seed=1",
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
  worksheet: {
    Classic: "maze?worksheet&difficulty=medium maze?size=14x9&seed=1",
    Heart: "maze?worksheet&shape=heart&size=21 maze?shape=heart&size=15&seed=1",
    Round: "maze?worksheet&grid=polar&size=8 maze?grid=polar&size=6&seed=1",
    Hedges: "maze?worksheet&tileset=hedge&size=11x13 maze?size=9x6&tileset=hedge&seed=1",
    "A name": "maze?worksheet&text=EMMA maze?text=EM&size=24x12&seed=1",
    Spelling: "maze?worksheet&spell=ELEPHANT maze?size=7x5&spell=CAT&seed=1",
    Counting: "maze?worksheet&count-by=3 maze?size=7x5&count-by=3&seed=1",
    "A class set": "book?worksheet&count=6&age=6-8 maze?size=5x6x2&seed=1",
    "Life by hand": "life?worksheet&pattern=glider life?pattern=glider&steps=0&view=-4,-2,9x5",
    "Rule 30": "elementary?worksheet&rule=30 elementary?rule=30&size=21x11",
  },
  book: { Book: "book?title=Amazing%20Mazes&count=24&age=6-8&cover=cover.pdf" },
  solve: { Picture: "solve?" },
  photo: { Photograph: "maze?size=110&seed=1" },
  level: {
    Dungeon: "dungeon?preset=castle&size=52x34&seed=3&legend",
    Mine: "dungeon?preset=mine&size=64x40&seed=7&legend",
    Cave: "cave?preset=warren&size=80x50&seed=2&spots=8",
    Platforms: "cave?side-on&size=72x40&seed=2&spots=6",
    Arena: "cave?arena=4&size=64x64&seed=1&spots=8",
    Maze: "maze?size=16x10&seed=1&braid=20&spots=5&autotile",
  },
  explore: {
    "Glider gun": "life?pattern=gosper-gun&steps=120&color=age",
    Acorn: "life?pattern=acorn&steps=500&color=age life?pattern=acorn&steps=250&color=age",
    Pulsar: "life?pattern=pulsar&steps=60&color=age",
    "A soup": "life?size=160x100&seed=1&fill=35&steps=60&color=age",
    History: "life?pattern=r-pentomino&rule=LifeHistory&steps=400",
    "An ant": "life?rule=langtons-ant&steps=11000",
    "Deep zoom": "life?pattern=blinker&rule=W90&steps=2^40&background=%230d0f24&ink=%23ffc04d",
  },
};

function presetOf(place: string, title: string, spelled: string): Preset {
  const [recipe, likeness = recipe] = spelled
    .split(" ")
    .map((text) => readRecipe(text.includes("?") ? text : `${place}?${text}`));
  return { title, recipe, likeness };
}

export const PRESETS = Object.fromEntries(
  Object.entries(SPELLED).map(([place, presets]) => [
    place,
    Object.entries(presets).map(([title, spelled]) => presetOf(place, title, spelled)),
  ]),
) as Record<Place, Preset[]>;
