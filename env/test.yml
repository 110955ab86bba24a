# Adds the test runners, and mypy, which must see the packages of the Python layer.
channels: [conda-forge, nodefaults]
dependencies:
  - gtest >=1.15,<2
  - python >=3.12,<3.14
  - pytest >=8,<10
  - mypy >=1.11,<3
  # Reads back the PDFs.
  - poppler >=24
