import { StrictMode } from "react";
import { createRoot } from "react-dom/client";

import { ConnectFour } from "./ConnectFour";

createRoot(document.querySelector("main") as HTMLElement).render(
  <StrictMode>
    <ConnectFour />
  </StrictMode>,
);
