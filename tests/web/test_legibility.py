import pytest

from tests.web.sitting import AUDIT
from tests.web.tours import TOURS


@pytest.mark.parametrize("tour", TOURS)
def test_every_scene_is_legible_and_fits(sit, tour):
    for table, scene in tour(sit):
        table.is_legible(scene)


def test_the_audit_notices_faults(window):
    with window.new_page() as page:
        page.set_content(
            '<main style="background: white; width: 2000px">'
            '<button style="color: #bbb; font-size: 5px">Say</button>'
        )
        faults = " ".join(page.evaluate(AUDIT))
    assert all(fault in faults for fault in ("contrast", "small target", "sideways"))
