# Adds the test runners.
channels: [conda-forge, nodefaults]
dependencies:
  - gtest >=1.15,<2
  - python >=3.12,<3.14
  - pytest >=8,<10
