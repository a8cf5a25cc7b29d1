"""A warning stands in every report, stays text there, and changes no verdict."""

from xml.etree.ElementTree import fromstring

import pytest

from hahn_ref.reports.formats import html_report, junit_report, markdown_report
from hahn_ref.reports.of_check import outline_of
from hahn_ref.testing import check_engine
from tools.faulty import Engine

CASE = "generated/widths/stake-past-32-bits"
MESSAGE = "The engine cannot hold a stake of more than 32 bits."


class Narrow(Engine):
    def reply_to(self, request):
        too_wide = request.get("setup", {}).get("stake", 0) >= 2**32
        return {"error": "<b>overflow</b>"} if too_wide else super().reply_to(request)


@pytest.fixture(scope="module")
def found():
    return check_engine(Narrow(options={}, players=[2]), only=CASE)


def test_it_is_no_failure(found):
    assert (found.ok, found.verdict) == (True, "partial")
    assert found.warnings == [f"{CASE}: {MESSAGE}"]


def test_json_lists_it(found):
    [warning] = found.as_json()["warnings"]
    assert (warning["id"], warning["rule"], warning["message"]) == (CASE, "payment", MESSAGE)
    assert "overflow" in warning["details"][0]


def test_every_other_report_has_it(found):
    outline = outline_of(found._report)
    junit = fromstring(junit_report(outline))
    assert junit.get("failures") == junit.get("errors") == "0"
    page = html_report(outline)
    for text in str(found), markdown_report(outline), page, junit.findtext(".//system-out"):
        assert "Warning" in text
        assert MESSAGE in " ".join(text.split())
        assert "overflow" in text
    assert "<b>overflow" not in page
