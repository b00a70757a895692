"""The release of the program that this package belongs to. A test compares it with CMake's."""

VERSION = "1.2.0"
