import { useMutation } from "@tanstack/react-query";
import { useRefusalText } from "../refusals/useRefusalText";
import { toast } from "../ui";
import { useChips } from "./useChips";

/** A request from a lone button, whose refusal is shown as a toast. */
export function useAction<Reply, Input = void>(request: (input: Input) => Promise<Reply>) {
  const refusalText = useRefusalText(useChips());
  return useMutation({ mutationFn: request, onError: (error) => toast(refusalText(error), "bad") });
}
