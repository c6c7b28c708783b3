"""Why a program or a toolchain fails. Nothing here changes a verdict."""
