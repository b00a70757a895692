"""The release of the program that this package belongs to. A test holds it equal to CMake's."""

VERSION = "1.2.0"
