import "temml/dist/Temml-Local.css";
import "./styles/index.css";
import { render } from "preact";
import { start } from "./engine/engine";
import { addFont } from "./engine/fonts";
import { App } from "./shell/App";
import { begin } from "./shell/begin";

start();
addFont("sans");
addFont("serif");
render(<App />, document.getElementById("app") as HTMLElement);
begin();
