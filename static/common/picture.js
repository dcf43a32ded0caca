/** A drawing as the top of a card. */

/**
 * Fill a frame with a drawing, cropping whichever way is too long.
 * @template {Element} Frame
 * @param {Frame} frame
 * @param {SVGElement} drawing
 */
export function framed(frame, drawing) {
  drawing.setAttribute("preserveAspectRatio", "xMidYMid slice");
  frame.replaceChildren(drawing);
  return frame;
}
