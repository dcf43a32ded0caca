/** A drawing as the top of a card. */

/**
 * Fill a frame with a drawing, cropping whichever way is too long, unless the drawing has its own way to fit.
 * @template {Element} Frame
 * @param {Frame} frame
 * @param {SVGElement} drawing
 */
export function framed(frame, drawing) {
  if (!drawing.hasAttribute("preserveAspectRatio")) drawing.setAttribute("preserveAspectRatio", "xMidYMid slice");
  frame.replaceChildren(drawing);
  return frame;
}
