"""Lets a value draw itself in a notebook."""


class Drawable:
    __slots__ = ()

    def _repr_svg_(self) -> str:
        # The package's one import that runs upwards: Jupyter asks the value, not the library.
        from .drawing import svg_of

        return svg_of(self)
