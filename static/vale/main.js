/** The page of a table of O Vale. */
import { openTable } from "../common/table/shell.js";
import { showcase } from "./art/showcase.js";
import { mountVale } from "./mount.js";

openTable({
  lobby: { clocks: [30, 60, 180, 86400], bots: true, purist: true, picture: showcase },
  mount: mountVale,
});
