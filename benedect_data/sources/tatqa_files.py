"""The files of TAT-QA (Zhu et al., ACL 2021; CC BY 4.0) that `tatqa` is made from."""

from benedect_data.sources.download import PinnedFile

_COMMIT = "870accc41953dcde885aabeb963d94aabdc0fbc3"
_FOLDER = f"https://raw.githubusercontent.com/NExTplusplus/TAT-QA/{_COMMIT}/dataset_raw"
_BLOB_IDS = {
    "tatqa_dataset_dev.json": "48075c812af3fe6698b1d5cb50d9dbf358d52784",
    "tatqa_dataset_test_gold.json": "3d5d3b691af572646ba9b1ac4d8f78c5dca09732",
}
_CURE = (
    "Either\n  - get "
    + "".join(f"{_FOLDER}/{name}\n    and " for name in _BLOB_IDS)
    + f"run `benedect fetch tatqa --file {' --file '.join(_BLOB_IDS)}`, or\n"
    "  - use documents that need no download: --metadata benedect_data=ledger"
)

FILES = tuple(
    PinnedFile(
        "tatqa", f"{_FOLDER}/{name}", blob, "BENEDECT_TATQA_URL", _CURE, mirror_is_folder=True
    )
    for name, blob in _BLOB_IDS.items()
)
