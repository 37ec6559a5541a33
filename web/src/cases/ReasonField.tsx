import type { ReactNode } from "react";
import { useIntl } from "react-intl";
import { TextArea } from "../ui";
import "./refusals";

interface ReasonFieldProps {
  name: string;
  label: ReactNode;
  description?: ReactNode;
  value: string;
  onChange: (value: string) => void;
}

export function ReasonField(props: ReasonFieldProps) {
  const missing = useIntl().formatMessage({ id: "ui.required", defaultMessage: "Fill this in." });
  return <TextArea rows={3} maxLength={1000} problem={props.value.trim() ? undefined : missing} {...props} />;
}
