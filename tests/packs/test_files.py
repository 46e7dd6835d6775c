import pytest

from fourcrowns.errors import BadInput
from fourcrowns.packs.files import decode

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
SHORT_TEXTS = [
    "",
    'name = "Capitán"\n',
    'name = "Capitán"\n\n',
    '{"name": "Zoë"}',
    "House Stark\n3x Café Señor\n",
    "House Stark\n3\u00d7 Road Warden\n2\u00d7 Old Keep\n",
    'flavour = "Worth 5 € at most"\n',
    "3x Ser Odo\u2019s Heir\n",
    '<?xml version="1.0" encoding="windows-1252"?><deck name="Café"/>',
]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", SHORT_TEXTS)
def test_one_or_two_accents_are_enough_to_read_a_file_rightly(text, encoding):
    for ending in ("\n", "\r\n", "\r"):
        assert decode(text.replace("\n", ending).encode(encoding), "file") == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(10), b"\x81\x8d\x8f"])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(BadInput, match="file: not a text file"):
        decode(data, "file")
