import { createApp, type App, type Component } from 'vue';
import { notifyFailure } from './notices.ts';
import './theme.css';

/** A page on which an error that nothing expected is still told to the user. */
export function createPage(root: Component): App {
  const app = createApp(root);
  const tell = (error: unknown): void => notifyFailure('Something went wrong.', error);
  app.config.errorHandler = (error) => {
    console.error(error);
    tell(error);
  };
  window.addEventListener('unhandledrejection', (event) => event.defaultPrevented || tell(event.reason));
  return app;
}
