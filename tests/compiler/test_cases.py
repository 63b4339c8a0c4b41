from pathlib import Path

from transcripts import each_case, messages, published


@each_case((Path(__file__).parent / "cases").glob("*.txt"))
def test_case(case, tmp_path):
    edition, problems = case.check(tmp_path / "project")
    case.expect(messages(problems) + published(edition, problems))
