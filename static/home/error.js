/** The error page: a trail that ends, and another try at the code. */
import { byId } from "../common/dom.js";
import { framed } from "../common/picture.js";
import { boardElement, sketched } from "../vale/art/board.js";
import { wireJoinForm } from "./join.js";

framed(byId("picture"), boardElement({ tiles: sketched(["U0 U0 A1"]) }));
const form = document.getElementById("join-form");
if (form) wireJoinForm(form);
