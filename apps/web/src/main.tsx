import "./ui/styles.css";
import "./app/app.css";
import { createRoot } from "react-dom/client";
import { FirstPaint } from "./app/first-paint.tsx";
import { start } from "./app/start.ts";

const root = createRoot(document.body.appendChild(document.createElement("div")));
root.render(<FirstPaint />);

// The workbench, and Monaco after it, are fetched once the first result is there, so that they never delay it.
start()
  .then(() => import("./app/app.tsx"))
  .then(
    ({ App }) => root.render(<App />),
    () => root.render(<FirstPaint failed />),
  );
