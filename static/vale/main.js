/** The page of a table of O Vale. */
import { openTable } from "../common/table/shell.js";
import { showcase } from "./art/showcase.js";
import { mountVale } from "./mount.js";
import { valeOptions } from "./options.js";

openTable({ lobby: valeOptions, picture: showcase, mount: mountVale });
