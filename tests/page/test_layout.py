"""Every view, wide and narrow, light and dark."""

import pytest
from support import ROOT

from visnlp.views.catalogue import VIEWS

CASES = [{"view": view} for view in VIEWS] + [
    {"view": "preprocess", "step": "lemmas"},
    {"view": "vectors", "ngram": "3"},
    {"view": "heatmap", "across": "ngrams"},
]
# Labels that stick out of their chart, and a page that scrolls sideways.
CLIPPED = """() => {
  const clipped = [...document.querySelectorAll("#picture svg text")].filter((text) => {
    const [own, chart] = [text, text.closest("svg")].map((node) => node.getBoundingClientRect());
    return own.width && (own.left < chart.left - 3 || own.right > chart.right + 3 || own.top < chart.top - 4);
  });
  const stage = document.getElementById("stage");
  const sideways = stage.scrollWidth > stage.clientWidth ? ["#stage"] : [];
  return [...clipped.map((text) => text.textContent), ...sideways];
}"""
AXE = "axe.run().then((found) => found.violations.map((v) => `${v.id}: ${v.nodes[0].html}`))"


@pytest.mark.parametrize(
    ("size", "scheme", "sample"),
    [
        ((1280, 800), "light", "adverts"),
        ((1280, 800), "dark", "alice"),
        ((400, 500), "dark", "adverts"),
        ((320, 500), "light", "speeches"),
    ],
)
def test_nothing_is_clipped_and_axe_finds_nothing(visit, size, scheme, sample):
    app = visit(f"#sample={sample}&view=start", size=size, color_scheme=scheme)
    app.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    for case in CASES:
        app.load(**{"ngram": "1", **case})
        assert (case, app.page.evaluate(CLIPPED), app.page.evaluate(AXE)) == (case, [], [])


def test_a_narrow_frame_has_drawers_that_work_by_touch(visit):
    app = visit("#view=bag", size=(400, 500), has_touch=True)
    app.page.get_by_role("button", name="Edit the text").tap()
    app.write("Owls and owls and owls and owls and owls and owls and owls.")
    app.mark("owl :").locator(".dot").tap()
    app.page.get_by_role("button", name="Explain: “owl”").tap()
    assert app.ready().explain.locator(".figure").text_content() == "7"
