import pytest


@pytest.mark.parametrize("target", ["child.yaml", "base.yaml", "tiles.csv"])
def test_a_find_never_replaces_a_file_that_it_builds_on(target, write, in_process, tmp_path):
    write("tiles.csv", "id,count\nfork,12\n")
    write("base.yaml", "extends: linwood\ntiles: tiles.csv")
    write("child.yaml", "extends: base.yaml")
    before = (tmp_path / target).read_bytes()
    assert "cannot replace it" in in_process("tune", "child.yaml", "-o", target, "--force", status=1).stderr
    assert (tmp_path / target).read_bytes() == before
