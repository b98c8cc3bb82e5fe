"""The file of the authors' release that `official` is made from."""

from benedect_data.sources.download import PinnedFile

_NAME = "BeNEDect_partial.json"
_COMMIT = "bee7c105adf8a01c40b79c5bccdb09f350074e73"
_URL = f"https://raw.githubusercontent.com/cogma/BeNEDect/{_COMMIT}/{_NAME}"

RELEASE = PinnedFile(
    "official",
    _URL,
    "c2e3eb840e77ee7cf59a79a86bed603410296116",
    "BENEDECT_OFFICIAL_URL",
    cure="Either\n"
    f"  - get {_URL}\n    and run `benedect fetch --file {_NAME}`, or\n"
    "  - use the data that needs no download: --metadata benedect_data=public",
)
