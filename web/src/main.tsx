import "@fontsource-variable/cinzel/wght.css";
import "@fontsource-variable/source-sans-3/wght.css";
import "./styles/base.css";
import "./styles/controls.css";
import { type JSX, render } from "preact";
import { carryAlongLinks } from "./api/memory";
import { Front } from "./pages/Front";
import { GamePage } from "./pages/GamePage";
import { NewTable } from "./pages/NewTable";
import { RulesPage } from "./pages/RulesPage";
import { TablePage } from "./pages/TablePage";
import { iconAddress } from "./pieces/Icon";
import { guardPresses } from "./pieces/presses";
import { ReplayPage } from "./replay/ReplayPage";
import { Trouble } from "./shell/Page";
import { VerifyPage } from "./verify/VerifyPage";

function pageAt(path: string): JSX.Element {
  const [, page, subject, part] = path.split("/");
  if (!page) return <Front />;
  if (page === "new" && subject) return <NewTable name={subject} />;
  if (page === "rules" && subject) return <RulesPage name={subject} />;
  if (page === "table" && subject) return <TablePage id={subject} />;
  if (page === "replay") return <ReplayPage id={subject} />;
  if (page === "verify") return <VerifyPage id={subject} />;
  if (page === "games" && subject && part) return <GamePage game={subject} name={part} />;
  return <Trouble message="There is no such page." />;
}

const favicon = Object.assign(document.createElement("link"), { rel: "icon" });
favicon.href = iconAddress("crown", "#e0a92e");
document.head.append(favicon);
guardPresses();
carryAlongLinks();
render(pageAt(location.pathname), document.getElementById("app") as HTMLElement);
