// Works WordPress's admin as its users do.
import { site } from './kit.js';

export const DESK = { width: 1280, height: 900 };

export async function install(context, zip) {
  const page = await context.newPage();
  await page.goto(`${site.origin}/wp-admin/plugin-install.php?tab=upload`);
  await page.locator('#pluginzip').setInputFiles({ name: 'og-games.zip', mimeType: 'application/zip', buffer: zip });
  await page.getByRole('button', { name: 'Install Now' }).click();
  await page.getByRole('link', { name: 'Activate Plugin' }).click();
  await page.getByText('Plugin activated.').waitFor();
  return page;
}

export class Editor {
  static async open(context, path = 'post-new.php') {
    const page = await context.newPage();
    await page.goto(`${site.origin}/wp-admin/${path}`);
    // Later versions of WordPress have the post in a frame.
    const frame = page.locator('[name=editor-canvas]');
    await frame.or(page.locator('.editor-post-title')).first().waitFor();
    return new Editor(page, (await frame.count()) ? frame.contentFrame() : page);
  }

  constructor(page, canvas) {
    this.page = page;
    this.canvas = canvas;
    this.settings = page.locator('.block-editor-block-inspector');
    this.block = canvas.locator('.wp-block-og-games-game');
    this.preview = this.block.locator('iframe').contentFrame();
  }

  /** Types a title, and then a slash and a word to find the block by. */
  async addBlock(title, word) {
    await this.canvas.getByRole('textbox', { name: 'Add title' }).fill(title);
    await this.page.keyboard.press('Enter');
    await this.canvas.locator('p[contenteditable=true]').pressSequentially(`/${word}`);
    await this.page.getByRole('option', { name: 'Toy game' }).click();
  }

  press(name) {
    return this.settings.getByRole('button', { name }).first().click();
  }

  fill(label, text) {
    return this.settings.getByLabel(label, { exact: true }).fill(text);
  }

  /** Uploads a file in the media library's dialog. */
  async chooseFile(button, file) {
    await this.press(button);
    const dialog = this.page.locator('.media-modal:visible');
    await dialog.getByRole('tab', { name: 'Upload files' }).click();
    const choosing = this.page.waitForEvent('filechooser');
    await dialog.getByRole('button', { name: 'Select Files' }).click();
    await (await choosing).setFiles(file);
    await dialog.locator('.attachment.selected:not(.uploading) .check').waitFor();
    await dialog.getByRole('button', { name: 'Select', exact: true }).click();
  }

  /** Gives the post's address. */
  async publish() {
    await this.page.getByRole('button', { name: 'Publish', exact: true }).click();
    const panel = this.page.locator('.editor-post-publish-panel');
    await panel.getByRole('button', { name: 'Publish', exact: true }).click();
    return panel.getByRole('link', { name: 'View Post' }).getAttribute('href');
  }
}
