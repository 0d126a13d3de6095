/** Ends on a frame, so nothing plays on in a hidden tab. */
export async function pause(milliseconds: number): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  await new Promise(requestAnimationFrame);
}
