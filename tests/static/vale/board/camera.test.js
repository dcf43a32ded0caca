import assert from "node:assert/strict";
import { test } from "node:test";

import {
  around,
  fitted,
  MAX_ZOOM,
  revealing,
  signpost,
  toBoard,
  toScreen,
  zoomed,
} from "../../../../static/vale/board/camera.js";

const VIEW = { left: 0, top: 0, right: 400, bottom: 600 };

test("a zoom keeps the point under the pointer still, even when it meets its limit", () => {
  const camera = { x: 30, y: -20, zoom: 40 };
  const pointer = { x: 110, y: 100 };
  const closer = zoomed(camera, 10_000, pointer);
  assert.equal(closer.zoom, MAX_ZOOM);
  assert.deepEqual(toBoard(closer, pointer), { x: 2, y: 3 });
});

test("a fitted board touches the nearer pair of edges and is centred between the others", () => {
  const camera = fitted({ left: -4, top: -1, right: 6, bottom: 4 }, VIEW);
  assert.deepEqual(toScreen(camera, { x: -4, y: -1 }), { x: 0, y: 200 });
  assert.deepEqual(toScreen(camera, { x: 6, y: 4 }), { x: 400, y: 400 });
});

test("revealing moves the camera only as far as it must", () => {
  const camera = { x: 0, y: 0, zoom: 50 };
  assert.deepEqual(revealing(camera, around([{ x: 2, y: 2 }]), VIEW), camera);
  assert.deepEqual(revealing(camera, around([{ x: 9, y: 2 }]), VIEW), { x: -100, y: 0, zoom: 50 });
});

test("revealing zooms out for what is larger than the view, whatever zoom was asked for", () => {
  assert.equal(revealing({ x: 0, y: 0, zoom: 50 }, { left: 0, top: 0, right: 20, bottom: 1 }, VIEW, 80).zoom, 20);
});

test("a point off the screen or under a button gets an arrow toward it, and one in view gets none", () => {
  const covers = [{ left: 300, top: 550, right: 400, bottom: 600 }];
  assert.equal(signpost({ x: 100, y: 580 }, VIEW, covers), null);
  assert.deepEqual(signpost({ x: 900, y: 200 }, VIEW, covers), { x: 391, y: 200, angle: 0 });
  assert.deepEqual(signpost({ x: 350, y: 580 }, VIEW, covers), { x: 350, y: 541, angle: Math.PI / 2 });
});
