"""Lets a value draw itself in a notebook."""


class Drawable:
    __slots__ = ()

    def _repr_svg_(self) -> str:
        # The package's one import that runs upwards: Jupyter asks the value, not the library.
        from ..service.drawing import draw

        return draw(self, "svg").decode()
