import "@fontsource-variable/cinzel/wght.css";
import "@fontsource-variable/source-sans-3/wght.css";
import "./styles/base.css";
import "./styles/controls.css";
import { type JSX, render } from "preact";
import { moduleOf } from "./games/modules";
import { iconAddress } from "./pieces/Icon";
import { ReplayPage } from "./replay/ReplayPage";
import { Front } from "./shell/Front";
import { NewTable } from "./shell/NewTable";
import { Trouble } from "./shell/Page";
import { RulesPage } from "./shell/RulesPage";
import { TablePage } from "./table/TablePage";
import { VerifyPage } from "./verify/VerifyPage";

function pageAt(path: string): JSX.Element {
  const [, page, subject, part] = path.split("/");
  if (!page) return <Front />;
  if (page === "new" && subject) return <NewTable name={subject} />;
  if (page === "rules" && subject) return <RulesPage name={subject} />;
  if (page === "table" && subject) return <TablePage id={subject} />;
  if (page === "replay") return <ReplayPage id={subject} />;
  if (page === "verify") return <VerifyPage id={subject} />;
  const Extra = page === "games" && moduleOf(subject ?? "")?.pages?.[part ?? ""]?.Page;
  if (Extra) return <Extra />;
  return <Trouble message="There is no such page." />;
}

const favicon = Object.assign(document.createElement("link"), { rel: "icon" });
favicon.href = iconAddress("crown", "#e0a92e");
document.head.append(favicon);
render(pageAt(location.pathname), document.getElementById("app") as HTMLElement);
