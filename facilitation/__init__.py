from facilitation.moved import _install

_install()
