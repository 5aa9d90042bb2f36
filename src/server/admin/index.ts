export { answerRequests, requestOfFolder } from "./mailbox.js";
export * from "./requests.js";
