export const id = 528;
export const ids = [528];
export const modules = {

/***/ 5528:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isFeatureAvailable: () => (/* reexport safe */ _actions_cache__WEBPACK_IMPORTED_MODULE_0__.w3),
/* harmony export */   restoreCache: () => (/* reexport safe */ _actions_cache__WEBPACK_IMPORTED_MODULE_0__.P3),
/* harmony export */   saveCache: () => (/* reexport safe */ _actions_cache__WEBPACK_IMPORTED_MODULE_0__.Io)
/* harmony export */ });
/* harmony import */ var _actions_cache__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1691);




/***/ })

};
