"""Bundles do what their sources do."""

import re
import subprocess

import pytest

from app.folders import STATIC, TEMPLATES
from app.web import assets
from app.web.bundles import scripts, styles

ENTRIES = sorted(
    {name for page in TEMPLATES.rglob("*.html") for name in re.findall(r'"([\w/-]+\.js)"', page.read_text())}
)
SOURCES = {
    "main.js": """import "./first.js";
import fallback, {
  ping,
  renamed as other,
} from "./parts/ping.js";
import * as all from "./first.js";
/** @type {import("./types.js").Seat} */
const late = await import("./late.js");
console.log(ping(3), other, fallback, all.log.join(), late.log === all.log, `a  ${other ? `b  //c` : ""}`);
""",
    "first.js": 'export const log = ["first"];\n',
    "late.js": 'export { log } from "./first.js";\n',
    "parts/ping.js": """import { pong } from "./pong.js";
import { log } from "../first.js";
log.push("ping");
export function ping(n) { return n ? pong(n - 1) : "done"; }
const local = new URL("../words.txt", import.meta.url).pathname.split("/").slice(-2).join("/");
export { local as renamed };
export default 7;
""",
    "parts/pong.js": """import { ping } from "./ping.js";
import { log } from "../first.js";
log.push("pong");
export const pong = (n) => ping(n);
""",
}


def node(*arguments, script=None):
    done = subprocess.run(["node", *arguments], input=script, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout


def bundled(sources, root):
    modules = scripts.in_running_order(root, lambda name: scripts.parse(name, sources[name]))
    return scripts.minify(scripts.link(modules, lambda name: f"./{name}", lambda name: f"./bundle-{name}"))


def test_a_bundle_runs_as_its_modules_do(tmp_path):
    files = SOURCES | {f"bundle-{root}": bundled(SOURCES, root) for root in ("main.js", "late.js")}
    for name, text in (files | {"package.json": '{"type": "module"}'}).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    expected = f"done {tmp_path.name}/words.txt 7 first,pong,ping true a  b  //c\n"
    assert node(tmp_path / "bundle-main.js") == node(tmp_path / "main.js") == expected


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("export let count = 0;", "export let count"),
        ('export * from "./b.js";', "name what is exported"),
        ('import "./b.js";\nexport const a = 1;', "import each other"),
    ],
)
def test_what_would_run_differently_is_refused(source, complaint):
    with pytest.raises(scripts.CannotBundle, match=complaint):
        bundled({"a.js": source, "b.js": 'import { a } from "./a.js";'}, "a.js")


@pytest.mark.parametrize("entry", ENTRIES)
def test_each_page_has_one_minified_script_and_its_lazy_parts(new_guest, entry):
    http = new_guest().http
    for address in [assets.bundle(entry), *assets.lazy_bundles(entry)]:
        script = http.get(address).raise_for_status().text
        node("--check", "--input-type=module", script=script)
        assert "@param" not in script
        assert not re.search(r"import\(.\.", script), "an import() that would load a second copy of its modules"


def test_sources_are_still_served_and_made_up_bundles_are_not(new_guest):
    http = new_guest().http
    assert http.get("/static/vale/main.js").text == (STATIC / "vale/main.js").read_text()
    for name in (
        "nothing.bundle.js",
        "vale/main.bundle/forja/main.js",
        "styles/",
        "styles/common/page.css,vale/main.js",
    ):
        assert http.get(f"/static/{name}").status_code == 404


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('/* No. */\n.a :is(.b) {\n  content: "a  /* b */";\n}', '.a :is(.b) {content: "a  /* b */";}'),
        ('a { background: url("../b.svg"), url("data:x 1dvh") }', 'a {background: url("/b.svg"), url("data:x 1dvh") }'),
        ("a { user-select: none; }", "a {-webkit-user-select: none;user-select: none;}"),
        ("a { inset: 0 -2.5cqw 1dvh; }", "a {inset: 0 calc(-2.5*var(--cqw,1cqw)) calc(1*var(--dvh,1dvh));}"),
        ("a { overflow: clip; }", "a {overflow: hidden;overflow: clip;}"),
        (
            "@container vale (a: 1) and ((b: 2) or (c: 3)) { a { top: 0; } }",
            "@container vale (a: 1) and ((b: 2) or (c: 3)) {a {top: 0;}}"
            "@supports not (container-type:size){@media (a: 1) and (b: 2) , (a: 1) and (c: 3) {a {top: 0;}}}",
        ),
    ],
)
def test_a_stylesheet_keeps_its_meaning_and_gains_fallbacks(source, expected):
    assert styles.prepare("common/a.css", source, lambda name: f"/{name}") == expected


def test_the_question_whether_a_unit_is_known_is_left_alone():
    assert "(height: 1dvh)" in styles.prepare("a.css", "@supports not (height: 1dvh) { a { top: 0; } }", str)
