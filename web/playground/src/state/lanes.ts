import { Lane } from "../work/lane";

/** The picture that follows the controls. */
export const pictureLane = new Lane();
/** What the stage adds to it: a film's frames, or a course to walk. */
export const stageLane = new Lane();
export const thumbnailLane = new Lane();
/** Opening and saving. */
export const fileLane = new Lane();
