import { lazy } from "../ui/lazy";

export const fetchScreens = () => import("./screens");

type Screens = Awaited<ReturnType<typeof fetchScreens>>;

export const lazyScreen = (name: keyof Screens) => lazy(async () => (await fetchScreens())[name]);
