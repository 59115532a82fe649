import { FeatureFlags } from '@actions/expressions';
import { convertWorkflowTemplate, NoOperationTraceWriter, parseWorkflow } from '@actions/workflow-parser';
import { type Finding, found } from './finding.js';
import type { Workflow } from './workflow.js';

/** What GitHub's own parser refuses in a workflow. */
export function checkSyntax({ name, file, content, isYaml }: Workflow): Finding[] {
  const { context, value } = parseWorkflow({ name, content }, new NoOperationTraceWriter());
  // This checks conditions and needs. With no called workflow to fetch, it is done by the time it returns.
  if (value)
    void convertWorkflowTemplate(context, value, undefined, {
      featureFlags: new FeatureFlags({ all: true }),
    });
  // After one error in the YAML, the rest mislead.
  const errors = context.errors.getErrors().slice(0, isYaml ? undefined : 1);
  return errors.map(({ rawMessage, range }) => {
    // The lines after the first draw the place.
    const message = `${name} is not a valid workflow: ${rawMessage.replace(/:?\n.*/s, '')}`;
    const place = { file, line: range?.start.line ?? 1 };
    return found(isYaml ? 'invalid-workflow' : 'invalid-yaml', place, message, 'Correct the file.');
  });
}
