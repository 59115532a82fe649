export const id = 670;
export const ids = [670];
export const modules = {

/***/ 8670:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   costIn: () => (/* binding */ costIn),
/* harmony export */   diagnoseResult: () => (/* binding */ diagnoseResult)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9047);
/* harmony import */ var _policy_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8755);
/* harmony import */ var _diagnosis_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6970);
/* harmony import */ var _ending_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2842);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2198);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(235);
/* harmony import */ var _reasons_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6650);
/* harmony import */ var _reset_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5768);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3584);
/* harmony import */ var _verdicts_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6581);











const lenient = (schema) => schema.optional().catch(void 0);
const sdkMessage = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
  type: lenient(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
  subtype: lenient(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
  is_error: lenient(zod__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY()),
  result: lenient(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
  errors: lenient(zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP())),
  api_error_status: lenient(zod__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig()),
  total_cost_usd: lenient(zod__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig().min(0)),
  error: lenient(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
  parent_tool_use_id: lenient(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
  message: lenient(zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ content: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ text: lenient(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()) })) })),
  rate_limit_info: lenient(zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), resetsAt: lenient(zod__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig()) }))
});
function diagnoseResult(json, now, outageMessages) {
  const messages = parsed(json);
  const result = messages.findLast(({ type }) => type === "result");
  const answer = messages.findLast(({ type, parent_tool_use_id: parent }) => type === "assistant" && !parent);
  const hasFailed = result ? result.is_error || result.subtype?.startsWith("error") : answer?.error;
  if (!hasFailed) return void 0;
  const apiError = answer?.error && answer.message?.content.map(({ text: text2 }) => text2 ?? "").join("\n");
  const text = (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .cleanLines */ .v3)(result?.result || apiError || result?.errors?.join("\n") || "").join("\n").trim();
  const excerpt = (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .clipWords */ .CS)(text, _diagnosis_js__WEBPACK_IMPORTED_MODULE_9__/* .EXCERPT_LENGTH */ .T_);
  const ownLimit = _events_js__WEBPACK_IMPORTED_MODULE_2__/* .OWN_LIMITS */ .us.get(result?.subtype);
  if (ownLimit) return { kind: "own", headline: ownLimit, excerpt };
  const firstLine = (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutJson */ .FU)(excerpt).split("\n", 1)[0];
  const reason = (0,_ending_js__WEBPACK_IMPORTED_MODULE_1__/* .usersPrograms */ .UC)(outageMessages).find(({ lastWords }) => lastWords.test(excerpt))?.reason ?? (0,_reasons_js__WEBPACK_IMPORTED_MODULE_4__/* .reasonIn */ .YY)(`${excerpt} (Status: ${result?.api_error_status})`) ?? (0,_reasons_js__WEBPACK_IMPORTED_MODULE_4__/* .reasonIn */ .YY)(answer?.error ?? "");
  const verdict = (0,_verdicts_js__WEBPACK_IMPORTED_MODULE_7__/* .verdictOf */ .V)(reason ?? "own", "claude");
  const resetsAt = verdict.kind === "outage" && (verdict.cause === "claude:limit" && reportedReset(messages, now) || (0,_reset_js__WEBPACK_IMPORTED_MODULE_5__/* .resetOf */ .Z)(excerpt, now));
  const code = answer?.error ?? result?.api_error_status;
  const headline = (0,_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .headlineOf */ .gD)(firstLine || `Claude ended with an error${code ? `: ${code}` : ""}.`);
  return { ...verdict, headline, excerpt, ...resetsAt && { resetsAt } };
}
function costIn(json) {
  return parsed(json).findLast(({ type }) => type === "result")?.total_cost_usd;
}
function parsed(json) {
  try {
    return zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(sdkMessage.catch({})).parse(JSON.parse(json));
  } catch {
    return [];
  }
}
function reportedReset(messages, now) {
  const limit = messages.findLast((message) => message.rate_limit_info)?.rate_limit_info;
  const at = (limit?.resetsAt ?? 0) * _policy_time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND_MS */ ._L;
  return limit?.status === "rejected" && (0,_reset_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlausibleReset */ .n)(at, now) ? at : void 0;
}


/***/ })

};
