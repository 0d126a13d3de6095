// Work that outlasts a reload, as links. Each of the browser's tabs has a history of its own,
// and all share what was done last in each place.
import { signal } from "@preact/signals";
import type { Place } from "../catalog/presets";
import { readLink, shortLink, writeLink } from "../recipe/link";
import { filesOf, type Work } from "../recipe/recipe";
import { history } from "./history";
import { emptyShelf, findFile, keepFile, tidyShelf, warnOfStorage } from "./shelf";

const HISTORY = "mizmaze history";
const RECENT = "mizmaze recent";
const FOLLOWED = "mizmaze followed";
const NAMES = "mizmaze names";

interface StoredHistory {
  /** The fragment that the page had then, which may have lagged behind the work. */
  address: string;
  links: string[];
  present: number;
}

/** The latest comes last. */
type Recent = [place: Place, link: string][];

function read<Stored>(storage: () => Storage, key: string): Stored | undefined {
  try {
    return JSON.parse(storage().getItem(key) ?? "null") ?? undefined;
  } catch (error) {
    if (!(error instanceof SyntaxError)) warnOfStorage(error);
    return undefined;
  }
}

function write(storage: () => Storage, key: string, value: unknown): void {
  try {
    storage().setItem(key, JSON.stringify(value));
  } catch (error) {
    warnOfStorage(error);
  }
}

function storedRecent(): Recent {
  const stored = read<Recent>(() => localStorage, RECENT);
  return Array.isArray(stored) ? stored : [];
}

const ownRecent = new Map<Place, Work>();
let isTidy = false;

/** Where work was done last. */
export const lastPlace = signal(storedRecent().at(-1)?.[0]);

/** A class list that is not on the sheets yet, since it is being typed or was refused. */
export const typedNames = signal(read<string>(() => sessionStorage, NAMES));

export function keepTypedNames(text: string | undefined): void {
  typedNames.value = text;
  write(() => sessionStorage, NAMES, text ?? null);
}

function workOf(link: string | undefined): Promise<Work | undefined> | undefined {
  return link === undefined ? undefined : readLink(link, findFile).catch(() => undefined);
}

export async function recentWork(place: Place): Promise<Work | undefined> {
  return ownRecent.get(place) ?? workOf(new Map(storedRecent()).get(place));
}

/** Quick enough for every generation of a run. */
export function notePlace(place: Place, work: Work): void {
  ownRecent.set(place, work);
  lastPlace.value = place;
  for (const file of filesOf(work.recipe)) keepFile(file);
}

/** Until that link has become the work, a reload should try it again. */
export function noteFollowed(fragment: string): void {
  write(() => sessionStorage, FOLLOWED, fragment);
}

export function memorize(): void {
  const { past, present, future } = history.peek();
  const place = lastPlace.peek();
  const work = place && ownRecent.get(place);
  if (!present || !work) return;
  // The latest drawing may not have reached the shelf yet, so it goes into its link.
  const links = [...past.map(shortLink), writeLink(present), ...future.map(shortLink)];
  const stored: StoredHistory = {
    address: location.hash,
    links,
    present: past.length,
  };
  write(() => sessionStorage, HISTORY, stored);
  write(() => sessionStorage, FOLLOWED, null);
  const recent = [...storedRecent().filter(([other]) => other !== place), [place, writeLink(work)]];
  write(() => localStorage, RECENT, recent);
  if (isTidy || filesOf(work.recipe).length === 0) return;
  isTidy = true;
  tidyShelf((id) => [...recent, links].join().includes(`~${id}`)).catch(warnOfStorage);
}

/** Brings back this tab's history, and gives its work if that is what the address stands for. */
export async function recall(): Promise<Work | undefined> {
  const stored = read<StoredHistory>(() => sessionStorage, HISTORY);
  if (!Array.isArray(stored?.links)) return undefined;
  const works = await Promise.all(stored.links.map(workOf));
  const whole = (some: (Work | undefined)[]) => some.filter((work) => work !== undefined);
  const present = works[stored.present];
  history.value = {
    past: whole(works.slice(0, stored.present)),
    present,
    future: present ? whole(works.slice(stored.present + 1)) : [],
  };
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // A reload comes back to the address at which it began, though the work may have gone on.
  const isResumed =
    arrival?.type === "reload" && read(() => sessionStorage, FOLLOWED) !== location.hash;
  return stored.address === location.hash || isResumed ? present : undefined;
}

/** For a computer that others use too. */
export async function forgetAll(): Promise<void> {
  ownRecent.clear();
  history.value = { past: [], future: [] };
  lastPlace.value = undefined;
  typedNames.value = undefined;
  try {
    sessionStorage.removeItem(NAMES);
    sessionStorage.removeItem(FOLLOWED);
    sessionStorage.removeItem(HISTORY);
    localStorage.removeItem(RECENT);
    await emptyShelf();
  } catch (error) {
    warnOfStorage(error);
  }
}
