"""The system's Chromium, Firefox and WebKit, under WebDriver. Playwright drives only its own builds of the last two."""

import os
import shutil
from pathlib import Path

from selenium import webdriver

from harness.browser import CHROMIUM_FLAGS

# Where `scripts/need` puts geckodriver.
CONDA_PROGRAMS = Path(__file__).parents[2] / ".conda" / "bin"


def find(*names):
    """Selenium would download whatever it is not given a path to."""
    for name in names:
        if path := shutil.which(name) or shutil.which(name, path=CONDA_PROGRAMS):
            return path
    raise RuntimeError(f"{names[0]} was not found. `make browsers` installs it.")


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = find("chromium", "chromium-browser", "google-chrome")
    options.enable_bidi = True
    for flag in ("--headless", *CHROMIUM_FLAGS):
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # It refuses to start as root otherwise.
    return webdriver.Chrome(options, webdriver.ChromeService(find("chromedriver")))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = find("firefox-esr", "firefox")
    options.enable_bidi = True
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en-US")
    return webdriver.Firefox(options, webdriver.FirefoxService(find("geckodriver")))


def webkit():
    """It has no headless mode, and needs a display."""
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(find("WebKitWebDriver")))


def resize(driver, width, height):
    if isinstance(driver, webdriver.WebKitGTK):
        # Only its window can be sized, and no narrower than the toolbar: about 450 px.
        driver.set_window_size(width, height + driver.execute_script("return outerHeight - innerHeight"))
    else:
        size = {"width": width, "height": height}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
