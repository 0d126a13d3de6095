// Keeps the whole site for use offline. A newer release takes over only when no page of the older
// one is open, since that page may still ask for its own parts.
import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

/** The build puts the list of its files in its place. */
declare const BUILT_FILES: PrecacheEntry[];
declare const self: EventTarget & { clients: { claim(): Promise<void> } };

precacheAndRoute(BUILT_FILES, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
self.addEventListener("activate", () => self.clients.claim());
