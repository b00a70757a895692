"""report.html, as text and in Chromium."""

import html
import json
import re
import shutil
import sys
from pathlib import Path

import pytest

import cardlab as package
from program import BUILD, ROOT, cardlab, run, saved

HOSTILE = "<img src=x onerror=document.title=1></td>&amp; $x$"
# Added to a copy of the page, which Chromium then prints.
PROBE = """<script>
  const column = () => [...document.querySelectorAll("td:first-child")].map(td => td.textContent);
  const head = document.querySelector("th button");
  const orders = [1, 2].map(() => (head.click(), column()));
  function lines(cell) {
    const range = document.createRange();
    range.selectNodeContents(cell);
    return range.getClientRects().length;
  }
  addEventListener("load", () => {
    const box = document.querySelector(".scroll");
    const hidden = box.scrollWidth - box.clientWidth;
    document.documentElement.style.width = "360px";
    const seen = {orders, hidden, title: document.title, width: document.body.scrollWidth,
      lines: Math.max(...[...document.querySelectorAll("td.number")].map(lines)),
      images: [...document.images].map(image => image.naturalWidth), text: document.body.innerText};
    document.body.textContent = JSON.stringify(seen);
  });
</script>"""


def page_of(words):
    cardlab(f"{words} -o r --force")
    run("cardlab-plot r --format html")
    return Path("r/report.html").read_text()


def answers_in(page):
    return [html.unescape(answer) for answer in re.findall('class="answer">(.*)</p>', page)]


@pytest.mark.parametrize(
    "words, key",
    [
        ("flip -p perfect:copies=2 -p none --pairs 8 -n 2000", "results"),
        ("flip -p perfect --pairs 2 --exact", "results"),
        ("flip -p none -p perfect --round-robin -n 99", "tournaments"),
        ("flip -p decay -p random:p={p} --pairs 5 --balance p=0:1 --precision 0.02", "balances"),
        ("shuffle -a sattolo --cards 5 -n 600 --tests cycles", "results"),
        ("shuffle -a riffle:passes={k} --sweep k=1,2 --cards 9 -n 600", "sweeps"),
    ],
)
def test_the_page_and_python_show_the_saved_conclusion(words, key):
    page = page_of(words)
    conclusion = saved("r")[key][0]["conclusion"]
    assert answers_in(page) == [conclusion]
    assert conclusion in repr(package.load("r"))
    assert "<h3>Methods" in page and "data:image/png" in page
    assert "http" not in re.sub('http-equiv|base64,[^"]*', "", page)


def test_the_page_gives_an_audits_detectable_bias():
    Path("decks").write_text(cardlab("deal --deck poker52 -n 1000").stdout)
    assert "could have missed errors under 7.6%" in page_of("audit decks")


def test_a_swept_p_keeps_its_column_beside_the_p_value():
    page = page_of("shuffle -a overhand:p={q} --sweep q=0.125,0.375 --cards 5 -n 500")
    assert ">0.125</td>" in page and ">0.375</td>" in page


def test_the_page_gives_a_fits_intervals():
    cardlab("flip -p decay --pairs 9 -n 6 --moves-csv moves.csv")
    page = page_of("fit moves.csv --models decay")
    low, high = saved("r")["results"][0]["models"][0]["parameters"][0]["ci"]
    assert f">{low:.4g} to {high:.4g}<" in page and "95% interval" in page


def test_a_long_table_is_folded_below_the_figures_and_a_huge_one_is_cut():
    page = page_of("flip -p none:copies=8 --pairs 1 --sweep t=1:626:1 --max-turns {t} -n 1")
    assert page.rindex("<figure>") < page.index("<details><summary>Players (5,000 rows)")
    assert page.count("<tr>") == 5001 and "only the first rows" in page


def test_only_the_page_needs_jinja2(monkeypatch):
    cardlab("flip -p perfect -n 9 -o r")
    Path("sitecustomize.py").write_text("import sys\nsys.modules['jinja2'] = None\n")
    monkeypatch.setenv("PYTHONPATH", str(Path.cwd()))
    plot = f"{sys.executable} {BUILD}/cardlab-plot r"
    assert run(plot).stdout == "r/plots/flip-length.png\n"
    assert run(f"{plot} --format html", 1).stderr == (
        "error: --format html needs jinja2; install python3-jinja2, or run: pip install jinja2\n"
    )


def test_results_of_format_1_get_a_page_and_a_users_own_page_is_kept():
    shutil.copytree(ROOT / "tests/fixtures/format-1", "old")
    run("cardlab-plot old --format html")
    assert "cardlab 1.0.0, random stream 1" in Path("old/report.html").read_text()
    Path("old/report.html").write_text("mine")
    assert "left as it is" in run("cardlab-plot old --format html", 2).stderr


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_in_a_browser_tables_sort_text_stays_text_and_a_phone_does_not_scroll_sideways():
    page = page_of(
        f"""flip -p 'none:name="{HOSTILE}"' -p perfect --pairs {{n}} --sweep n=9,10,2 -n 99"""
    )
    Path("probe.html").write_text(page.replace("</body>", PROBE))
    browser = (
        "chromium --headless --no-sandbox --disable-background-networking --user-data-dir=profile"
    )
    address = Path("probe.html").resolve().as_uri()
    shown = run(f"{browser} --window-size=1200,800 --dump-dom {address}").stdout
    seen = json.loads(html.unescape(re.search("<body>(.*)</body>", shown, re.S)[1]))
    assert seen["orders"] == ["2 2 9 9 10 10".split(), "10 10 9 9 2 2".split()]
    assert seen["title"] == "r" and HOSTILE in seen["text"]
    assert seen["images"] and all(seen["images"]) and seen["width"] <= 360
    assert seen["hidden"] == 0 and seen["lines"] == 1
