"""Copies the licence texts of what a package bundles, from the conda environment of this Python."""

import argparse
import json
import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

PREFIX = Path(sys.prefix).resolve()
# Texts that a package installs. The others stay beside its download.
INSTALLED_TEXT = re.compile(r"share/licenses/|share/man/man7/gpl\.7")
# These packages leave their text, or part of it, to the one that has this name or file.
TEXT_ELSEWHERE = {
    "libfreetype6": "freetype",
    "libgcc": "share/man/man7/gpl.7",
    "libstdcxx": "share/man/man7/gpl.7",
}


@dataclass
class Package:
    name: str
    version: str
    licence: str
    files: set[str]
    download: Path


def installed() -> list[Package]:
    records = (json.loads(file.read_text()) for file in PREFIX.glob("conda-meta/*.json"))
    return [
        Package(
            each["name"],
            each["version"],
            each.get("license", ""),
            set(each["files"]),
            Path(each["link"]["source"]),
        )
        for each in records
    ]


def find(packages: list[Package], item: str) -> Package:
    file = (PREFIX / item).resolve()
    name = str(file.relative_to(PREFIX)) if file.is_relative_to(PREFIX) else item
    for package in packages:
        if item == package.name or name in package.files:
            return package
    raise SystemExit(f"{item} comes from no package in {PREFIX}, so its licence is not known")


def copy_texts(package: Package, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if not package.download.is_dir():
        raise SystemExit(
            f"{package.download} is gone, and with it a licence: remove .env to install it again"
        )
    if (package.download / "info/licenses").is_dir():
        shutil.copytree(package.download / "info/licenses", folder, dirs_exist_ok=True)
    for name in filter(INSTALLED_TEXT.match, package.files):
        shutil.copy(PREFIX / name, folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="gets a folder for each package, and a list in README.txt")
    parser.add_argument("items", nargs="+", help="names of packages, or their files")
    arguments = parser.parse_args()
    packages = installed()
    bundled = {package.name: package for package in (find(packages, item) for item in arguments.items)}
    lines = ["nonet contains code or fonts of these projects, under their own licences.", ""]
    for name, package in sorted(bundled.items()):
        folder = arguments.folder / name
        copy_texts(package, folder)
        if name in TEXT_ELSEWHERE:
            copy_texts(find(packages, TEXT_ELSEWHERE[name]), folder)
        if not any(folder.iterdir()):
            raise SystemExit(f"the package {name} has no licence text")
        lines.append(f"{name} {package.version}: {package.licence}")
    (arguments.folder / "README.txt").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
