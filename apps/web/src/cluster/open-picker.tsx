import { lazy } from "react";
import { openDialog } from "../ui/dialog.tsx";

const PickerDialog = lazy(() => import("./picker-dialog.tsx"));

export const openClusterPicker = (): void => openDialog(<PickerDialog />);
